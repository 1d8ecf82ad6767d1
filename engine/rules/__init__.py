"""Rules, which every scene kind shares: compiling them, running them, and the words that they all have."""
