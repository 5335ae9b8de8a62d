"""What the API and the desk both do. A job opens its own transaction, and takes values that `schemas` has checked."""
