- {text: I am furious., emotion: anger}
- {text: The train leaves at noon., emotion: neutral}
- text: I am very {feeling}.
  fill: {feeling: [happy, sad, angry, afraid]}
  stronger_than: I am {feeling}.
