"""What is stored: each learner's record, behind the protocol in `store`, and rooms."""
