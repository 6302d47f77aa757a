"""The dashboard: its sections, navigation, saving and lesson pages."""
