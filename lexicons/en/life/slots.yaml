# Kinds of noun that fill a slot in the terms of this folder. They carry no feeling.
classes:
  life-kin:
    doc: A relative, a partner or a friend.
    entries:
    - any: [mother, father, mum, mom, dad, mummy, mommy, daddy, parent, brother, sister, sibling, son, daughter, friend,
        family, grandmother, grandfather, grandma, grandpa, granny, grandad, granddad, grandparent, nan, gran, aunt,
        uncle, cousin, niece, nephew, grandson, granddaughter, grandchild, relative, child, kid]
  life-self:
    doc: The speaker as a subject.
    entries:
    - any: [i]
  life-own:
    doc: The speaker as a possessor.
    entries:
    - any: [my, our]
  life-mate:
    doc: A partner in love.
    is: [life-kin]
    entries:
    - any: [wife, husband, spouse, partner, boyfriend, girlfriend, fiance, fiancee, lover, ex]
  life-pet:
    doc: An animal that people keep.
    entries:
    - any: [dog, cat, puppy, kitten, pet, rabbit, hamster, horse, pony, parrot, goldfish]
  life-test:
    doc: A test or a piece of marked work.
    entries:
    - any: [exam, examination, test, midterm, quiz, assignment, essay, coursework, thesis, dissertation]
  life-thing:
    doc: A belonging.
    entries:
    - any: [guitar, watch, umbrella, coat, shoes, clothes, notes, bag, keys, magazine, poster, phone, laptop, computer,
        camera, bike, bicycle, car, wallet, purse, necklace, bracelet, ring, jacket, dress, toy, vase, mug, bowl, radio,
        tv, ipad, book, shirt]
  life-grade:
    doc: A result at school.
    entries:
    - any: [grade, mark, score, result, gpa]
  life-food:
    doc: Something to eat or drink.
    entries:
    - any: [food, meal, lunch, dinner, breakfast, soup, salad, sandwich, pizza, burger, bread, rice, meat, chicken,
        fish, egg, milk, cheese, cake, chocolate, biscuit, cookie, sweets, candy, dessert, fruit, apple, coffee, tea,
        beer]
