"""Tables on the home network: the protocol, the host, the guest and discovery."""
