"""The exercises of each lesson. Names and option texts are stored in answers: keep them."""
