"""What our HTTP servers share: listening, and the rules for tokens."""
