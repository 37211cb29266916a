"""A server with a long history: what its boards cost, and what its heavy work costs other servers."""
