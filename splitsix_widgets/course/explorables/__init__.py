"""The picture to drag in each lesson."""
