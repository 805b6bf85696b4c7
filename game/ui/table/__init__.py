"""What every table shares: bet, reveal, decide, result; chips; the coach; and the general table."""
