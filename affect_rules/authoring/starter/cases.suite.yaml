# yaml-language-server: $schema=schemas/suite.json
format: 1
rules: [rules.yaml]
examples: true

cases:
- {text: I am furious., emotion: anger}
- {text: Please kill the process., emotion: neutral}
- text: The {device} {failed} again.
  fill:
    device: [printer, laptop]
    failed: [glitched, overheated]
  emotion: anger
  fires: [fault-again]
