"""Effects and spoken calls. They play in a process of their own, which can stall unnoticed."""
