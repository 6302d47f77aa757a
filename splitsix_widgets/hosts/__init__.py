"""The servers that show the kit. Nothing else imports Tornado."""
