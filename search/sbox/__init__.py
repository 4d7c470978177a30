"""The S-box engines. They share one problem type and one solution type."""
