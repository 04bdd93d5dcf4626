"""Storage: the two databases, their migrations, and waking the requests that wait on them."""
