"""What shows the kit: its server, JupyterLab and the static site. Nothing else imports Tornado."""
