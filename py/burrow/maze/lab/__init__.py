"""Running and checking algorithms that learners write."""
