"""What is only better or worse. A term says what it found and how much; the weights say what that is
worth."""
