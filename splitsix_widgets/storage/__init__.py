"""What is stored: each learner's record, behind the protocol in `store`, rooms and classes."""
