"""The dashboard's server, built on Voila."""
