"""Card art, and static pictures for readers without a kernel."""
