- taught: ["does my dog need to be vaccinated?", "which jabs do you require", "is kennel cough vaccine needed"]
  answer: "All dogs must be up to date with their annual boosters and kennel cough. We'll ask to see the card when we first meet."
  same: ["vaccination requirements", "do you take unvaccinated dogs", "What injections does Bella need before day care?", "do u need proof of vacinations"]
  other: ["does my cat need to be vaccinated?", "does my dog need to be microchipped?", "how much do boosters cost at the vet", "do you keep dogs in kennels"]
- taught: ["do you take unneutered dogs?", "does my male dog have to be castrated"]
  answer: "Entire males are fine up to 12 months. After that they need to be neutered to join the group."
  same: ["my boy hasn't had the snip, can he come", "intact males ok?", "is neutering compulsory for male dogs", "He's two and still entire. Is that a problem?"]
  other: ["what does neutering cost", "do you take greyhounds?", "can you look after my dog for the entire day", "does my tom cat have to be neutered"]
- taught: ["can my dog come while she's in season?"]
  answer: "No, sorry. She'll need to stay home for three weeks, and we'll keep her place for her."
  same: ["do you take bitches on heat", "my girl has just started her season, can she still go to daycare", "dog in heat ok for group walk?", "Poppy's on heat this week, will you still have her?"]
  other: ["do you walk dogs in the heat", "should I keep my dog at home while she's in season?", "do you sell a season ticket", "can my dog come while she's pregnant"]
- taught: ["can you give my pet medication?", "my cat needs tablets, can you do that", "do you give insulin injections"]
  answer: "Yes, we give tablets, drops and insulin at no extra charge. Please leave written instructions."
  same: ["can you administer meds", "my dog is on pills twice a day, is that ok", "Will you put in my spaniel's eye drops while he boards?", "diabetic cat, can you do her jabs"]
  other: ["is there an extra charge for giving medication?", "what medication is best for fleas", "can you give my dog a haircut", "can you collect a prescription from the vet"]
- taught: ["how do you get into my house?", "do you keep a key"]
  answer: "Most clients give us a spare key, which we keep locked away with no address on it. A key safe works too."
  same: ["I'll be at work, how will you let yourself in", "do i need to get a key cut for you", "can I use a lockbox", "how are my keys stored"]
  other: ["how do I get to your house?", "do you keep a waiting list", "what are the key things you offer", "do you water house plants"]
- taught: ["how many dogs do you walk at once?", "group size on walks"]
  answer: "Never more than four per walker."
  same: ["how big are the packs you take out", "max number of dogs on a walk", "how many other dogs will mine be out with", "whats the dog to walker ratio"]
  other: ["how much for walking two dogs", "how many dogs do you board at once?", "how many walks a day does a dog need", "what size dogs do you walk"]
- taught: ["do you do solo walks?"]
  answer: "Yes, we have a few one-to-one slots in the early afternoon, at £22 a walk."
  same: ["can my dog be walked on his own", "individual walks?", "She doesn't enjoy groups, could you take her out by herself?", "do u offer 1-1 walking"]
  other: ["do you do evening walks?", "do you work alone or have a team", "what's the normal rate for one dog per walk", "are all your walks in groups?"]
- taught: ["do you let dogs off the lead?", "will my dog be off leash"]
  answer: "Only with your written permission, and once we're happy with their recall."
  same: ["are the walks off lead", "do the dogs get to run loose on walks", "I'm nervous about him being unclipped in the park, do you do that?", "off-lead policy"]
  other: ["do I need to supply a lead", "what's your lead time for bookings", "where do I drop my dog off", "who leads the business"]
- taught: ["what happens if my dog gets ill while with you?", "what do you do in an emergency", "would you take him to the vet if he's hurt"]
  answer: "We ring you straight away and go to your own vet, or the nearest one if it's urgent. If we can't reach you, we call your emergency contact."
  same: ["what if my pet has an accident and is injured", "emergency procedure", "If my cat seems poorly while I'm abroad what will you do?", "what if she gets sick during boarding"]
  other: ["what happens if the walker is ill?", "who pays the vet's bill", "can you recommend a vet in Surbiton", "do you vet your staff"]
- taught: ["how do I pay?", "do you take cards"]
  answer: "Bank transfer or cash, please. We can't take cards."
  same: ["payment methods", "can i pay by bacs", "is cash alright", "Could I put it on my Visa?"]
  other: ["how much deposit do I pay", "do you have a loyalty card", "how much do you pay your walkers", "do you take cats"]
- taught: ["do you look after rabbits?", "can you feed my guinea pigs", "do you care for small animals"]
  answer: "Yes, we visit rabbits, guinea pigs, hamsters and other small furries at home, at the same rate as one cat."
  same: ["hamster sitting?", "could you pop in to see to our bunny while we're away", "do you do gerbils", "We have two guinea pigs in a hutch, is that something you cover?"]
  other: ["do you look after horses?", "do you care for small dogs", "can you feed my cat", "my dog chases rabbits, is that a problem"]
- taught: ["will I get photo updates?"]
  answer: "Yes, we send a WhatsApp with pictures after every walk or visit, and daily for boarders."
  same: ["do you send pics", "will you let me know how he's doing while I'm on holiday", "can i get a message after each cat visit", "do owners get updates"]
  other: ["do you need a photo of my dog", "how do I update my address", "do you do professional pet portraits", "will you put my dog on Instagram"]
- taught: ["what should I pack for boarding?", "do I bring her own food and bed"]
  answer: "Enough of their usual food for the stay, their bed, a lead and a favourite toy. We have bowls."
  same: ["what does my dog need to bring for his stay", "boarding checklist", "do i supply the food when he stays over", "Dropping Max off for a week on Friday, what should come with him?"]
  other: ["what is a pack walk", "how much is boarding", "what food is best for a labrador", "what time should I bring her for boarding"]
- taught: ["where do the dogs sleep when boarding?", "will he be in a kennel at night"]
  answer: "Indoors with the family, usually in the kitchen or lounge. We don't have kennels."
  same: ["sleeping arrangements for boarders", "is my dog kept in the house overnight", "where will she spend the night", "do boarding dogs sleep outside"]
  other: ["how many hours should a puppy sleep", "where can dogs nap at day care", "are you Kennel Club members", "how much is a night's boarding"]
- taught: ["do you walk in the rain?", "what happens in bad weather"]
  answer: "We go out in rain, wind and snow. Only thunderstorms or dangerous ice keep us in."
  same: ["are walks cancelled if it's pouring", "do you still come when it snows", "wet weather policy", "Forecast is awful tomorrow, heavy showers all day. Is the walk on?"]
  other: ["do you walk in a heatwave?", "do you sell dog raincoats", "what happens if I cancel a walk late", "do you walk in the dark"]
- taught: ["will my dog come home muddy?"]
  answer: "We rinse paws and towel everyone down before drop-off. Leave an old towel by the door if yours is a real mud magnet."
  same: ["do you clean the dogs after a walk", "will you dry him off before he goes back in the house", "I have cream carpets, do you wipe paws?", "what do you do about mucky dogs"]
  other: ["will my dog come home tired?", "what time will my dog come home", "do you clean litter trays", "will you clean my house"]
- taught: ["do you offer grooming?", "can you clip his nails", "dog haircuts"]
  answer: "No, we don't do grooming or nail trims. We recommend Pampered Paws in Tolworth."
  same: ["are you groomers too", "can my cockapoo get a trim while he's with you", "do u cut claws", "could you give her a shampoo and clip"]
  other: ["do you offer boarding?", "can I see video clips of the day care", "how often should a poodle be groomed", "what does Pampered Paws charge"]
- taught: ["do you do dog training?", "can you teach my dog to stop pulling"]
  answer: "We aren't trainers and don't run classes, but we'll happily stick to the commands you use at home."
  same: ["obedience classes?", "can you train my puppy", "I need someone to teach him recall, is that you", "do you offer behaviour lessons"]
  other: ["what training have your staff had", "are you near the train station", "does my dog have to be house trained", "do you do dog walking?"]
- taught: ["how old does a puppy have to be to join walks?"]
  answer: "Five months for group walks. Before that we can do short puppy visits at home."
  same: ["minimum age for dog walking", "my pup is 14 weeks, is she old enough to go out with the group", "when can puppies start pack walks", "youngest dog you'll walk?"]
  other: ["how old do I have to be to work for you", "is my 13 year old dog too old for walks", "how much is puppy socialisation", "do you have puppies for sale"]
- taught: ["do you walk dogs at weekends?", "are Saturday walks available"]
  answer: "No, walks are Monday to Friday only."
  same: ["sunday dog walk?", "can you take him out on a saturday", "I work weekends, could you walk her then?", "do you do walks 7 days a week"]
  other: ["do you feed cats at weekends?", "are Wednesday walks available", "can my dog board over a weekend", "are walks weekdays only?"]
- taught: ["how are the dogs transported?", "is your van safe for dogs"]
  answer: "They travel in an air-conditioned van, each in its own crash-tested crate."
  same: ["what vehicle do you use", "are dogs crated in the car", "how will my dog be secured on the drive", "does the van have aircon"]
  other: ["what time is day care pick up", "can you transport my dog to Heathrow", "is your field safe for dogs", "where do I park my van when I drop off"]
- taught: ["where do you walk the dogs?"]
  answer: "Mostly Horton Country Park, Esher Common and along the Thames towpath."
  same: ["which parks do you go to", "where will my dog be taken on his walk", "walk locations", "is it just round the streets or do you go somewhere green"]
  other: ["which areas do you cover", "when do you walk the dogs?", "how much do you charge to walk a dog", "where are you based"]
- taught: ["are you hiring?", "can I work for you as a dog walker", "any jobs going", "vacancies"]
  answer: "Not right now, but email your CV to Cindy and we'll keep it on file."
  same: ["do you need more staff", "I'd love a part time job with animals, have you got anything?", "are you recruiting pet sitters", "looking for dog walking work"]
  other: ["can I hire you as a dog walker", "can I hire your field", "any spaces going at day care", "who works for Active Petz"]
- taught: ["do you take aggressive dogs?", "my dog is reactive, can he join"]
  answer: "We can't take dogs that bite or go for people or other dogs. If he's just barky or nervous, tell us and we'll assess him when we meet."
  same: ["he lunges and snaps at other dogs, would you have him", "my rescue has a bite history", "policy on reactive dogs", "She growls at strangers, will you still accept her?"]
  other: ["do you take deaf dogs?", "my dog had an allergic reaction, what should I do", "why is my dog suddenly aggressive", "will you feed an aggressive cat"]
- taught: ["can you stay overnight at my house?", "do you do house sitting"]
  answer: "No, we don't stay in clients' homes. Dogs can board with us and cats get daily visits."
  same: ["live-in pet sitter?", "could someone sleep at ours while we're away", "do u housesit", "I'd like a sitter to move in for the week, is that possible"]
  other: ["can my dog stay overnight at your house?", "do you feed cats in their own home", "can I visit your house first", "can you teach sit and stay"]
- taught: ["how long is a cat visit?"]
  answer: "About 20 to 30 minutes."
  same: ["how much time do you spend with the cat", "length of cat feeding visits", "how long do you stay when you come to feed my kitty", "how many minutes is each pop-in for cats"]
  other: ["how much is a cat visit?", "how long is a dog walk?", "how long can a cat be left alone", "what time do you visit cats"]
- taught: ["do you give a discount for regular bookings?", "is it cheaper if I book five walks a week"]
  answer: "Book five walks or day care days a week and you get 10% off."
  same: ["any deal for mon-fri walking", "block booking discount?", "We'd need day care every weekday. Do you reduce the price?", "do frequent customers pay less for walks"]
  other: ["do you give an NHS discount?", "is it cheaper with two dogs", "do I have to book the same days every week", "is there a discount for a three week boarding stay"]
- taught: ["will I have the same walker every time?"]
  answer: "Yes, your dog has one regular walker. Someone else only steps in for holidays or illness, and we tell you first."
  same: ["is it always the same person who comes", "does my dog get a dedicated walker", "He's shy with new faces, can we stick to one walker?", "same walker each day?"]
  other: ["do you send a different walker every time?", "is the walk at the same time every day", "who is the walker for Esher", "do you take the same route every time"]
- taught: ["do you feed raw?", "my dog is on a raw diet, can you handle that"]
  answer: "Yes, we have a separate freezer for raw food. Bring it portioned and labelled."
  same: ["is raw food ok for boarders", "can you store frozen meat meals for him", "barf diet ok?", "Luna only eats raw mince, will you feed her that?"]
  other: ["is a raw diet good for dogs", "do you sell raw food", "my dog's paw is red raw, can he be walked", "do you feed cats?"]
- taught: ["do you sell gift vouchers?", "can I buy walks as a present"]
  answer: "Yes, for any amount. Email Cindy and she'll send one over. They last a year."
  same: ["gift cards?", "I'd like to treat my mum to some dog walking for her birthday, can I", "do you do gift certificates", "can i get a voucher for a friend with a new puppy"]
  other: ["do you have a voucher code for new customers", "do I need to be present at pick up", "do you sell dog toys?", "do you accept Groupon vouchers"]
