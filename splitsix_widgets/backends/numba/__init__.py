"""The hot loops, compiled by Numba. Nothing else imports Numba."""

from .. import require_numba

require_numba()
