"""The loopback server: a fake Discord on 127.0.0.1, with simulated players, for the real `cardnight` process."""
