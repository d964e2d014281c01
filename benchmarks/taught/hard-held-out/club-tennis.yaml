- taught: ["do the courts have lights?", "can I play after dark"]
  answer: "Yes, both courts are floodlit until 10pm. The switch is just inside the gate."
  same: ["are there floodlights", "is night tennis possible", "I don't finish work till 7, are the courts lit in winter?", "courts have lighting?"]
  other: ["do the lights cost extra?", "do the courts have a roof", "can you recommend a light racquet", "who do I tell about a broken floodlight"]
- taught: ["what surface are the courts?"]
  answer: "Sand-filled artificial grass, relaid in 2021."
  same: ["are they hard courts or astroturf", "court surface", "What will I be playing on, clay, grass or concrete?", "what are your courts made of"]
  other: ["how many courts are there?", "what address are the courts at", "what size are the courts", "who paid for the resurfacing"]
- taught: ["can I borrow a racquet?", "do you have rackets for hire", "I don't own a racquet"]
  answer: "We keep a box of spare adult and junior racquets in the clubrooms. They're free to use at club days and coaching."
  same: ["any loan rackets", "My son hasn't got a racquet yet, is there one he could use on Sunday?", "racket rental", "are raquets provided"]
  other: ["where can I get my racquet restrung", "can I borrow a ball machine?", "what size racquet does a 7 year old need", "can I donate my old racquet"]
- taught: ["is there parking at the club?", "where to park"]
  answer: "There's no club car park, but street parking on Waikowhai Street is free. Please keep the neighbours' driveways clear."
  same: ["where do I leave my car", "carpark?", "We're the visiting team on Saturday, is it easy to get a park nearby?", "do i have to pay for parking"]
  other: ["is there a bike rack at the club?", "is there a park with a playground close by", "where is the club", "which train stops near the club"]
- taught: ["can I pay my subs in instalments?"]
  answer: "Yes, you can spread it over three monthly payments. Email Darren, our treasurer, to set it up."
  same: ["is there a payment plan for membership", "can i split the annual fee into smaller payments", "$250 in one go is a bit much for me, could I pay it off gradually?", "installments ok?"]
  other: ["how much are the subs?", "can I pay my subs by credit card?", "do I have to pay the whole year up front?", "do interclub teams need subs to fill in"]
- taught: ["is it cheaper if I join partway through the season?", "pro rata membership", "joining in February, do I pay the full year"]
  answer: "Anyone joining after 1 January pays half the annual sub, which covers them to the end of September."
  same: ["mid season joining discount", "Half the season's gone already. Is the fee reduced for new members?", "do you prorate fees", "what would I pay if I signed up in March"]
  other: ["is it cheaper if I'm a student?", "can I join an interclub team partway through the season", "is there a pro shop", "is there a discount for pensioners"]
- taught: ["how do I know if Sunday coaching is cancelled for rain?", "wet weather coaching"]
  answer: "We post on the club's Facebook page and text parents by 8am. If you hear nothing, it's on."
  same: ["it's raining, is the kids lesson still on", "where do you announce junior coaching cancellations", "Forecast looks awful for Sunday morning. How will we be told if coaching is off?", "sunday coaching rained off?"]
  other: ["who runs Sunday coaching", "how do I cancel a court booking", "do we get a make-up lesson for a rained out session", "how long do the courts take to dry after rain"]
- taught: ["can I hire the clubrooms for a party?"]
  answer: "Members can, for $80 an evening plus a bond. Ask Kathy for dates. We don't take 21sts."
  same: ["clubhouse hire", "is the pavilion available for private functions", "I'd like to hold my daughter's 9th birthday in your clubrooms, is that possible?", "how much to rent the club rooms"]
  other: ["when are the clubrooms open", "can I hire a coach?", "when is the club Christmas party", "is the club hiring"]
- taught: ["do you offer pickleball?", "can we play pickleball on your courts"]
  answer: "No, sorry, we're tennis only. Try the recreation centre in Johnsonville."
  same: ["pickle ball?", "is there a pickleball session", "My wife and I have taken up pickleball, does the club cater for it?", "are any courts marked for pickelball"]
  other: ["do you offer coaching?", "are you a tennis only club?", "what are the rules of pickleball", "can we play doubles on your courts"]
- taught: ["is there a hitting wall?"]
  answer: "Yes, behind court 2. Members can use it any time without booking."
  same: ["do you have a practice wall", "volley board?", "Is there a backboard where I can hit on my own?", "got a wall to hit against"]
  other: ["can you find me a hitting partner", "is there a ball machine?", "can I climb the fence to get my ball", "can my business advertise on your wall"]
- taught: ["I forgot the gate code", "what's the combination for the courts", "padlock code not working"]
  answer: "The code changes each October. Email Kathy with your full name and she'll send the current one to paid-up members."
  same: ["lost the code to get onto the courts", "I'm a member and the old number won't open the lock", "how do i get the new gate combo", "can someone resend me the court access code"]
  other: ["what's the code of conduct", "I forgot my booking password", "is there a dress code", "the gate hinge is broken, who fixes it"]
- taught: ["are there showers?", "do you have changing rooms"]
  answer: "There's one changing room with a hot shower in the clubrooms. Bring your own towel."
  same: ["can I shower after playing", "somewhere to get changed?", "I'll be coming straight from the office, is there a place to change into my gear?", "shower facilities"]
  other: ["are showers forecast for Sunday", "are there lockers?", "changing my booking time", "do you have a kitchen"]
- taught: ["what's the youngest age a child can start?", "minimum age for juniors"]
  answer: "Five. They need to have had their fifth birthday by the first coaching session."
  same: ["how old do kids have to be to join", "from what age do you take children", "My wee girl is keen on tennis, at what age can she begin lessons?", "starting age for kids coaching"]
  other: ["what's the maximum age for junior interclub", "what time do the kids start on Sunday", "minimum age to be at the courts without an adult", "how old is the club"]
- taught: ["do I get a refund if I leave the club?"]
  answer: "Subs aren't normally refundable. If you're injured or moving out of Wellington, write to the committee and we'll consider a part refund."
  same: ["can I get my membership fee back", "We're shifting to Auckland, will you repay the rest of our subs?", "membership refund policy", "money back if i quit mid year?"]
  other: ["can I leave my bag at the club", "can I get reimbursed for balls I bought for the team", "how do I rejoin after leaving the club", "do I get a discount for a second child?"]
- taught: ["where can I buy a club shirt?", "club uniform order", "do you sell Ngaio hoodies"]
  answer: "Shirts ($35) and hoodies ($60) are ordered through Graeme, the club captain, in September and January."
  same: ["how do I get a team top", "club merch", "My son would love a Ngaio tennis tee, how much are they?", "can i order a club hoody"]
  other: ["is the club shirt compulsory for interclub", "where can I buy tennis shoes?", "I left my hoodie at the courts", "what are the club colours"]
- taught: ["when is the AGM?", "annual general meeting date"]
  answer: "Second Tuesday in August, 7.30pm, in the clubrooms."
  same: ["next agm", "what day is the members' annual meeting", "I'd like to come along to the AGM, when and where is it held?", "what time does the AGM start"]
  other: ["when are the annual club championships?", "can I see the minutes of the last AGM", "when does the committee meet", "can juniors vote at the AGM"]
- taught: ["can I bring my dog to the club?"]
  answer: "No, dogs aren't allowed inside the club grounds, except assistance dogs."
  same: ["dogs allowed?", "is it ok if our spaniel comes along while the kids play", "can I tie my puppy up courtside", "Is the club dog friendly"]
  other: ["can I bring a friend to the club?", "are dogs banned at the club?", "can I bring my guide dog", "can I bring my own beer to the club"]
- taught: ["is there a waiting list to join?", "is membership full"]
  answer: "No, we have room for both seniors and juniors, so you can start straight away."
  same: ["do I have to wait for a spot to become a member", "waitlist?", "I've heard some Wellington clubs have closed their books. Have you?", "are you at capacity for new members"]
  other: ["are you taking new members?", "is there a list of members I can see", "how much is full membership", "is there usually a wait for a court on weekends"]
- taught: ["are balls provided on club days?", "do I need to bring balls to club night"]
  answer: "The club supplies balls for all club sessions and interclub. For your own casual games, bring your own."
  same: ["who supplies the tennis balls", "byo balls?", "Coming along on Wednesday evening, should I pack a can of balls?", "does the club provide balls"]
  other: ["is food provided on club days?", "what time is club night", "what brand of balls do you use", "who calls the ball in or out"]
- taught: ["is there a defibrillator at the club?"]
  answer: "Yes, an AED is in the cabinet on the outside wall of the clubrooms. Call 111 for the cabinet code."
  same: ["do you have an AED", "defib on site?", "My dad has a heart condition, is there a defibrillator near the courts?", "is there a defibrilator"]
  other: ["is there a first aid kit at the club?", "do you run CPR courses", "is there a water fountain at the club", "when was the defibrillator last serviced"]
