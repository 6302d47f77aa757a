"""Reading the numbers and calculations that learners type."""
