# Abuse is anger; condemnation of a thing leans to disgust.
- text: You are such {name}.
  fill: {name: [an asshole, a bastard, a moron, a prick]}
  emotion: anger
- {text: That wallpaper is awful., emotion: disgust}
- {text: This is the worst sandwich ever., emotion: disgust}
- {text: Damn., emotion: anger}

# A trouble of one's own that grows is no condemnation.
- {text: My cough is worse., absent: [disgust]}
- {text: The pain is worse today., absent: [disgust]}

# Agreement, objection and asking back.
- {text: I agree with your plan., emotion: joy}
- {text: I like this song., emotion: joy}
- {text: How about no., emotion: anger}
- {text: "No way would I sign that.", emotion: anger}
- {text: Please elaborate., emotion: interest}
- {text: Poor kitten., emotion: sadness}

# Literal senses.
- {text: She pricked the pastry with a fork., absent: [anger]}
- {text: He pulled a hair out of the brush., absent: [anger]}
- {text: I am tearing my hair out over this form., emotion: anger}
- {text: They closed the road for good., absent: [joy]}
- {text: The war lasted for years., valence: negative}
- {text: It was a knee-jerk answer., absent: [anger]}
- {text: Wide trousers are all the rage., absent: [anger]}
- {text: We crossed a raging river., absent: [anger]}
- {text: I am shaking the bottle., absent: [fear]}
- {text: That was hysterical., emotion: joy}

# Posts without a subject, where a participle is taken for a verb.
- {text: So pissed right now, emotion: anger}
- {text: Devastated., stronger_than: Sad.}
- {text: Thrilled., stronger_than: Glad.}

# Grades.
- {text: I have crippling anxiety., stronger_than: I have anxiety.}
- {text: "Monday again 😭", stronger_than: "Monday again 😕"}
