"""A live class: its members, what the teacher shares with them, quizzes and tournaments."""
