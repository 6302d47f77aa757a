"""A teacher's own folder of lessons: finding it, reading it, and trying its exercises."""
