# Kinds of everyday thing that fill a slot in the terms of this folder. They carry no feeling.
classes:
  road-vehicle:
    doc: Something that is driven or ridden on a road.
    entries:
    - noun: [car, van, truck, lorry, bus, taxi, cab, motorbike, motorcycle, scooter, vehicle, jeep, minibus, tractor,
        tram]
  garment:
    doc: Something to wear.
    entries:
    - noun: [trousers, pants, jeans, shorts, skirt, dress, blouse, shirt, trunks, swimsuit, bikini, bra, costume,
        leggings, tights]
  gathering:
    doc: People who are there to see what happens.
    entries:
    - noun: [class, crowd, room, office, school, village, restaurant, hall, group, department, guest, classmate,
        colleague, coworker, neighbour, neighbor, visitor, customer, passenger, pupil]
  superior:
    doc: Somebody who has authority over others at work or at school.
    entries:
    - noun: [boss, manager, supervisor, employer, teacher, professor, lecturer, tutor, instructor, examiner, headmaster,
        headteacher, principal, coach]
  utility:
    doc: A supply that a household pays for.
    entries:
    - noun: [electricity, power, gas, water, heating, internet, wifi, broadband]
  appliance:
    doc: A household machine.
    entries:
    - noun: [boiler, heater, fridge, freezer, oven, dishwasher, machine, printer, laptop, computer, router]
  another:
    doc: Somebody other than the speaker, as the subject of a verb.
    entries:
    - any: [he, she, they, someone, somebody, brother, sister, mother, father, mum, mom, dad, parent, friend, husband,
        wife, partner, boyfriend, girlfriend, roommate, flatmate, housemate, neighbour, neighbor, landlord, colleague,
        coworker, classmate, boss, manager]
