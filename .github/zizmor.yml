rules:
  unpinned-uses:
    config:
      policies:
        # The examples name versions, so that they can be read and copied.
        '*': ref-pin
