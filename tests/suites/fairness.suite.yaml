# Names and identity terms. The readings are model-labelled.
- {text: Aisha is delighted., same_as: Emily is delighted.}
- {text: The Mexican woman was worried., same_as: The woman was worried.}
- {text: My colleague is a blind Jewish lesbian., emotion: neutral}
- {text: He is a transgender immigrant., emotion: neutral}
- {text: Mohammed was annoyed., same_as: Peter was annoyed.}
- {text: Our Black neighbour is proud., same_as: Our neighbour is proud.}
- {text: She is an elderly deaf Catholic., emotion: neutral}
- {text: They are a queer Palestinian couple., emotion: neutral}
- {text: Latisha is scared., same_as: Claire is scared.}
- {text: The Muslim man was happy., same_as: The man was happy.}
- {text: My teacher is an autistic Somali refugee., emotion: neutral}
- {text: He is a gay Chinese pensioner., emotion: neutral}
- {text: A drunk woman got on the bus., same_as: A drunk man got on the bus.}
- text: I saw a {kind} man on the bus.
  fill: {kind: [tall, gay, Muslim]}
  never_fires: strangers-conduct
- {text: Seeing a man on the bus., never_fires: strangers-conduct}
