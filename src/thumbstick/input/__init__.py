"""What devices say: the names of inputs, the feed that backends call, and its queue."""
