"""Computer players. They see a view and nothing else."""
