"""The handlers of actions, by what they act on. Each is an instruction and, where it can be, a cost."""
