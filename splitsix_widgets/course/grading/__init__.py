"""From a class's files to a gradebook."""
