"""JupyterLab, with a learner's own copy of the lessons."""
