- taught: ["what should I wear to my first class?", "do I need a gi to start", "what clothes do I train in"]
  answer: "Jogging bottoms and a T-shirt are fine to begin with. Avoid anything with zips or buckles."
  same: ["what to wear", "can i come in leggings and a tshirt", "I haven't got a uniform, are normal gym clothes ok?", "is there a dress code for beginners"]
  other: ["why do some people wear the black skirt", "how should I wash my gi", "can I wear my glasses", "what time is my first class"]
- taught: ["is the first lesson free?", "do you do a free taster"]
  answer: "Yes, your first session is on us."
  same: ["can I try a class without paying", "free trial?", "Is there a no-cost intro session for newcomers?", "is my frist class free"]
  other: ["do I have to pay for the first lesson?", "is the second lesson free?", "is Jason free for a chat tomorrow", "how much is a lesson"]
- taught: ["what age can children start?", "minimum age", "is my 6 year old too young"]
  answer: "We take children from 8 upwards."
  same: ["how old do kids have to be", "my daughter is 9, is she old enough to join?", "whats the youngest you accept", "can a five year old do your classes"]
  other: ["how much is it for children", "how old is the club", "do you have a kids-only class", "at what age did Jason start aikido"]
- taught: ["am I too old to start at 58?"]
  answer: "There's no upper age limit. Our oldest member began at 67, and everyone goes at their own pace."
  same: ["is there a maximum age", "I'm in my sixties, is it too late to take this up", "do you take older beginners", "can pensioners join in"]
  other: ["is there a pensioner discount", "how old is aikido", "how old is the sensei", "does the class start at 5"]
- taught: ["where can I park?", "is there parking near the dojo"]
  answer: "We have no car park of our own. Bold Lane multi-storey is a three minute walk away."
  same: ["parking", "nearest car park?", "I'll be driving over, where's best to leave the car", "do you have your own parking spaces"]
  other: ["how much does Bold Lane charge", "do you ever train in the park", "where can I lock my bike", "where is the dojo"]
- taught: ["can I pay by card?", "do you take contactless", "how do I pay"]
  answer: "Cash on the night or bank transfer only. We don't have a card reader."
  same: ["payment methods", "is it cash only", "can i use apple pay", "Could I send the class fee by bank transfer?"]
  other: ["how much do I pay per class", "do I get a membership card", "is there a cash machine nearby", "can I pay monthly"]
- taught: ["how often are gradings?"]
  answer: "Twice a year, in June and December."
  same: ["when are the belt tests", "how many gradings do you hold a year", "what months do you grade", "when do students get to take their kyu exams"]
  other: ["how much does a grading cost", "what grade is the sensei", "how often are classes", "what happens if I fail a grading"]
- taught: ["how long does it take to get a black belt?", "years to reach shodan"]
  answer: "Usually seven to ten years of regular practice. It depends a lot on how many seminars you get to."
  same: ["how quickly could I become a black belt", "time to first dan?", "If I train every week, when might I get my black belt?", "how many yrs til blackbelt"]
  other: ["how long does it take to get a yellow belt?", "is the teacher a black belt", "how long is a class", "how do I tie my belt"]
- taught: ["do you train with weapons?", "do you teach sword and staff"]
  answer: "Yes, we practise with wooden bokken, jo and tanto for part of most sessions. The club has spares to borrow."
  same: ["is there any weapons work", "will I get to use a bokken", "do u do jo kata", "I'm keen on the wooden sword side of aikido, is that covered?"]
  other: ["is the training all empty-handed?", "can I take a bokken on the train", "do you teach nunchucks", "how many staff do you have"]
- taught: ["are there competitions?"]
  answer: "No. Our style has no tournaments or matches, we train with each other rather than against."
  same: ["do you compete", "can I enter tournaments with the club", "will my son be able to win medals at contests", "does the club go to comps"]
  other: ["is your aikido non-competitive?", "are your prices competitive", "are there seminars?", "who won the Facebook photo competition"]
- taught: ["can I come and just watch?", "are spectators allowed"]
  answer: "Of course. There's a bench beside the mat and watching costs nothing."
  same: ["could I observe a class before joining", "ok if i sit in without taking part", "Can I stay and watch while my son trains?", "can my partner come along to spectate"]
  other: ["can I wear my watch on the mat", "where can I watch your videos", "can I film the class", "do parents have to stay and watch?"]
- taught: ["are there changing rooms?", "is there somewhere to get changed", "can I change when I get there"]
  answer: "Yes, separate men's and women's changing rooms, just past reception."
  same: ["changing facilities?", "I'm coming straight from work, can I put my kit on at the dojo", "do you have a locker room to change in", "is there a chaning room"]
  other: ["are there showers?", "are you changing the class time", "do you have change for a twenty", "do I have to arrive already changed?"]
- taught: ["do I need to be fit?"]
  answer: "Not at all. Fitness comes with practice and you can sit out whenever you need a breather."
  same: ["I'm really out of shape, is that a problem", "is a good level of fitness required", "do you have to be athletic to start", "havent exercised in years, will it be too much for me"]
  other: ["will aikido get me fit?", "how should a gi fit", "how many people fit on the mat", "do I need to speak Japanese?"]
- taught: ["can I train with a bad knee?", "I have an old back injury, can I still do aikido", "training with an injury"]
  answer: "Check with your GP or physio first, then tell Jason before class. Most techniques can be adapted, and you can leave out kneeling and falls."
  same: ["dodgy shoulder, can i join in", "Can you work around my hip problem?", "my knees are shot, is aikido possible", "I'm recovering from a sprained wrist, ok to come?"]
  other: ["how common are injuries in aikido", "is there a first aider at class", "do you teach knee strikes", "can you recommend a physio in Derby"]
- taught: ["do I need insurance?", "is there an annual membership fee"]
  answer: "After your first month you'll need annual membership. It's £25 and includes your BAB insurance."
  same: ["how much is yearly membership", "do i have to get a BAB licence", "what does the insurance cost", "is there a joining fee on top of the class price"]
  other: ["are you members of the British Aikido Board", "how do I make an insurance claim", "is there an annual club dinner", "will aikido affect my life insurance"]
- taught: ["do women train at the club?", "will I be the only woman"]
  answer: "About a third of our regulars are women, and everyone trains together."
  same: ["any female members?", "is it all blokes", "are the classes mixed gender", "My wife wants to know if there are other ladies there"]
  other: ["is there a female instructor", "can women train while pregnant", "do you sell women's cut suits", "will I be the only beginner"]
- taught: ["do you offer private lessons?"]
  answer: "Yes, Jason teaches one-to-one on weekday evenings for £30 an hour. Message him to arrange it."
  same: ["1 to 1 tuition?", "can I book the sensei just for myself", "I'd prefer individual coaching, is that possible", "do you do personal sessions"]
  other: ["do you offer online lessons?", "is the Facebook page private", "do you offer lessons in schools", "how long are the group lessons"]
- taught: ["are you open on bank holiday weekends?", "is class on over Easter"]
  answer: "We train as normal on bank holiday weekends, Easter Sunday included."
  same: ["is there training easter sunday", "Monday's a bank holiday, is Sunday's class still running?", "do you close for bank holidays", "august bank hol weekend - class on?"]
  other: ["is class on over Christmas", "what are your bank details", "do you run a holiday camp for kids", "which day is the class"]
- taught: ["where can I buy a gi?", "do you sell uniforms", "how much is an aikido suit"]
  answer: "We order them through the club: £28 for adults, £20 for juniors. Just give Jason your height."
  same: ["can i get a keikogi from you", "price of a gi", "I'm ready for the white kit, how do I order one?", "need to purchase a uniform for my son"]
  other: ["where can I buy a bokken?", "do you sell club hoodies", "would aikido suit a shy person", "how much is an aikido class"]
- taught: ["how many people are in a class?", "class size"]
  answer: "Usually between 8 and 12."
  same: ["how big is the group", "how many turn up on a typical sunday", "how many students train each week", "roughly what numbers do you get on the mat"]
  other: ["how many classes are there a week", "what size is the mat", "how many people do aikido worldwide", "how many instructors are there"]
- taught: ["is the instructor DBS checked?"]
  answer: "Yes, Jason holds an enhanced DBS certificate and renews it every three years."
  same: ["dbs?", "has the sensei had a criminal record check", "As a parent I'd like to know if the coach is vetted to work with children", "is jason crb checked"]
  other: ["do I need a DBS check to join", "is the instructor first aid trained?", "who is the instructor", "are the mats checked and cleaned"]
- taught: ["do you train barefoot?", "do I need special shoes"]
  answer: "We practise in bare feet. Bring flip-flops for walking to the mat."
  same: ["what footwear do I need", "can i keep my trainers on", "are shoes allowed on the mat", "what do people wear on their feet"]
  other: ["do I need a gum shield", "who are the trainers", "can I train with a verruca", "do you teach foot sweeps"]
- taught: ["is aikido good for self defence?", "does it work in a real fight", "will I learn to defend myself"]
  answer: "It teaches awareness, balance and how to get out of grabs, all of which help. It takes time though, so don't expect a quick self-defence course."
  same: ["is it effective on the street", "would this help if I got attacked", "any use for self defense", "I want to be able to protect myself, is aikido the right thing?"]
  other: ["is aikido good for weight loss?", "what does UK law say about self defence", "what does aikido mean", "can you run a self defence talk at my office"]
- taught: ["what's the difference between aikido and judo?"]
  answer: "Judo is a sport where you grip and throw an opponent to score. Aikido starts further apart and uses the attacker's movement for joint locks and throws, with no scoring."
  same: ["aikido vs judo", "is this the same as judo", "I did judo as a kid, how does it compare?", "how is judo diffrent"]
  other: ["what's the difference between aikido and karate?", "is there a judo club in Derby", "can I wear my old judo suit", "where does aikido come from"]
- taught: ["do you have a family discount?", "is it cheaper if I come with my kids"]
  answer: "Families pay £18 a session, for up to two adults and two children."
  same: ["family rate", "any deal for four of us from the same household", "There's me, my wife and our two boys. Is there a family price?", "do u do a family ticket"]
  other: ["do you have a student discount?", "what's the price for one adult", "is the club run by the Ueshiba family", "is it cheaper if I pay for ten classes up front"]
- taught: ["which bus stops near the dojo?", "can I get there by public transport"]
  answer: "Any bus into the city centre will do. We're ten minutes' walk from the bus station and about twenty from the railway station."
  same: ["how far are you from the train station", "I don't drive, how do I reach you", "buses?", "is it walkable from derby bus station"]
  other: ["when is the last bus to Belper on Sunday", "does the club provide transport to seminars", "is the class open to the public", "what's the dojo's postcode"]
- taught: ["I have a grade from another club, can I keep it?", "do you recognise belts from other aikido organisations"]
  answer: "Yes, carry on wearing your current aikido grade. Bring your record book and Jason will register it with ADL."
  same: ["I'm 3rd kyu from a dojo in Leeds, does that carry over", "can i transfer my aikido rank", "will my existing aikido belt count here", "moving to derby, is my aikikai grade accepted"]
  other: ["do I have to start again at white belt if I've done aikido elsewhere?", "does my taekwondo belt count here", "which organisation is the club part of", "what order do the belt colours go in"]
- taught: ["can I wear jewellery in class?"]
  answer: "Please take it all off before you step on the mat. Anything that won't come out needs taping over."
  same: ["are earrings ok while training", "what about piercings", "do i have to remove my wedding ring", "can I keep my necklace on during practice"]
  other: ["can I wear a hijab in class?", "I lost a ring at the dojo, has anyone found it", "who can I ring for more info", "can I wear contact lenses in class"]
- taught: ["what if I arrive late?", "can I join after the class has started"]
  answer: "Come anyway. Warm up at the side and wait at the edge of the mat until sensei waves you on."
  same: ["I can't get there until 6.20, is that ok", "running late, should I still come", "are latecomers let in", "my shift ends at six so I'd miss the start, does that matter?"]
  other: ["can I leave early", "how late does the class go on", "how early should I arrive", "is there a fee for late payment"]
- taught: ["do I have to bow?", "what's the dojo etiquette", "why do you bow"]
  answer: "We bow when stepping on the mat and to our partners. It's a courtesy, not worship, and if you'd rather not, just tell Jason. You'll pick up the other customs as you go."
  same: ["is bowing compulsory", "my faith doesn't allow bowing, is that a problem?", "when are you meant to bow", "any manners or customs i should know about"]
  other: ["do you teach Japanese bow and arrow", "do I have to book?", "what does dojo mean", "why do you roll so much"]
