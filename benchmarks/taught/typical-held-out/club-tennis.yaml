- taught: ["Do the courts have lights?", "can we play at night", "are there floodlights"]
  answer: "Both courts have floodlights. They're free for members and switch off automatically at 9.30pm."
  same: ["are the courts lit", "Can I play after dark in winter?", "what time do the lights go off", "is there lighting for evening games"]
  other: ["when is the next junior club night", "Do the courts flood when it rains?", "can we play at Christmas", "do the courts have a scoreboard"]
- taught: ["What surface are the courts?", "are they hard courts or turf"]
  answer: "Both courts are sand-filled artificial grass, relaid in 2021."
  same: ["are the courts astroturf", "What type of courts do you have, grass or hard?", "court surface", "what are the courts made of"]
  other: ["how many courts are there", "Is it hard to get a court?", "what is the code for the courts", "where are the courts"]
- taught: ["Is there parking at the club?", "where do I park"]
  answer: "We don't have our own car park, but there's free street parking on Waikowhai Street."
  same: ["do you have a carpark", "Is it easy to find a park nearby on Sunday mornings?", "where can visiting teams leave their cars", "is parking free"]
  other: ["is there a park or playground next to the club", "How do I get to the club by train?", "do parents carpool to interclub", "is there a bar at the club"]
- taught: ["Can I borrow a racquet?", "do you have rackets for hire", "does my child need their own racquet"]
  answer: "We have spare adult and junior racquets you can borrow for free at club days and coaching."
  same: ["I don't own a racket, can I still come", "Are racquets provided?", "do you lend out racquets", "do i have to bring my own raquet"]
  other: ["what size racquet should I buy for a 7 year old", "I left my racquet at the club, has it been found?", "can I borrow the ball machine", "do you sell racquets"]
- taught: ["What happens if it rains?", "is coaching cancelled in bad weather", "how do I know if it's rained off"]
  answer: "If it's too wet or windy we cancel, and post on our Facebook page at least an hour before the session. No post means it's on."
  same: ["its raining, is tennis still on", "Where do you announce weather cancellations?", "does club day go ahead when it's wet", "wet weather policy"]
  other: ["how do I cancel a court booking", "What happens if I'm late to coaching?", "is coaching on in the school holidays", "do kids need hats in hot weather"]
- taught: ["How do I pay my subs?", "what's the club bank account", "can I pay by card"]
  answer: "Subs are paid by internet banking only. The account number is on your invoice; use your surname as the reference."
  same: ["where do I send my membership payment", "Can I have your bank details?", "do you take credit cards for membership", "what's the way to pay the annual fee"]
  other: ["how much are the subs", "Can I be a sub for an interclub team?", "can we get balls back from the bank", "do I get a membership card"]
- taught: ["Is it cheaper if I join mid season?", "do you pro rata the fees"]
  answer: "Yes. Join after 1 February and it's half price, or after 1 June a quarter of the annual sub."
  same: ["do I pay the full year if I join in March", "Is there a part-year rate?", "are subs reduced for joining late", "half the season is gone, do you discount the membership"]
  other: ["is it cheaper if I'm a student", "When does the season start?", "do you have a club pro", "can my son join an interclub team mid season"]
- taught: ["Do you have a family membership?", "is there a rate for the whole family"]
  answer: "Yes, $520 a year covers two adults and all their children under 18 at the same address."
  same: ["how much for 2 adults and 2 kids", "family sub?", "Can we all join on one household membership?", "do you do a family package"]
  other: ["is the club family friendly", "Do you have a corporate membership?", "is there a rate for pensioners", "can my family come and watch"]
- taught: ["Can we play pickleball?", "do you have pickleball courts"]
  answer: "Sorry, no pickleball. Our courts are for tennis only."
  same: ["is there pickleball at the club", "Are the courts marked for pickle ball?", "do you run any pickleball sessions", "looking for somewhere to play pickleball in Ngaio"]
  other: ["can we play doubles", "Do you have a ball machine?", "do you have indoor courts", "can we play without booking"]
- taught: ["Can I hire the clubrooms?", "is the clubhouse available for parties"]
  answer: "The clubrooms can be hired for $30 an hour and hold about 40 people. Email Kathy to check dates."
  same: ["can we rent the clubroom for a birthday", "How much is venue hire?", "our community group needs a room for a meeting, could we use yours", "do you let out the pavilion for functions"]
  other: ["can I hire a court", "Do the clubrooms have showers?", "is there an end of season party", "can I hire a coach"]
- taught: ["Are dogs allowed at the club?", "can I bring my dog while I play"]
  answer: "Dogs on a lead can wait on the deck, but never on the courts or in the clubrooms."
  same: ["is the club dog friendly", "Can our puppy come along when we watch the kids?", "ok to tie my dog up by the court?", "are pets permitted"]
  other: ["do you sell hot dogs at junior nights", "Can I bring a friend to play?", "are scooters allowed at the club", "can I bring my baby while I play"]
- taught: ["Do you restring racquets?", "where can I get my racket restrung", "I broke a string"]
  answer: "Evolve Coaching restrings for about $45 and takes three days. Ring them on (04) 479 1386."
  same: ["is there a stringer at the club", "How much is a restring?", "my racquet needs new strings, who do I see", "do you offer a stringing service"]
  other: ["the net is broken on court 2", "Where can I buy a second hand racket?", "I broke my wrist, can I pause my membership", "where can I get tennis balls"]
- taught: ["What age can kids start?", "is there a minimum age for juniors"]
  answer: "Children can start Sunday coaching from age 5."
  same: ["is my 4 year old too young", "How old does my daughter need to be to begin lessons?", "youngest age you take", "do you take preschoolers"]
  other: ["what time does kids coaching start", "What age do juniors become seniors?", "am I too old to start at 60", "is there a minimum number of players for a team"]
- taught: ["Is there a waiting list to join?", "are you taking new members"]
  answer: "There's no waiting list. We have room for new juniors and seniors all year round."
  same: ["is the club full", "Do you have space for more members at the moment?", "how long is the waitlist for membership", "are memberships still open"]
  other: ["is there a mailing list I can join", "How many members do you have?", "is there usually a wait for a court", "who are the new committee members"]
- taught: ["Do I have to wear whites?", "is there a dress code"]
  answer: "No whites needed. Any sports clothes are fine."
  same: ["what clothes should I wear to club day", "Can I play in a t-shirt and leggings?", "any rules about clothing", "is proper tennis attire required"]
  other: ["is there a code of conduct", "What's the gate code?", "do I have to play interclub", "where can I buy a club hoodie"]
