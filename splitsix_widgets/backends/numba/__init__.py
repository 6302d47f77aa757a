"""The hot loops, compiled by Numba. Nothing else imports Numba."""
