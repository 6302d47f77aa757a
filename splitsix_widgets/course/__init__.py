"""The course: exercises and their checkers, a learner's answers, and the gradebook."""
