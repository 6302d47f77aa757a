"""The dashboard, under the name that users' own copies of `dashboard.ipynb` import."""

from ..app.dashboard import dashboard

__all__ = ["dashboard"]
