- taught: ["do you need visa sponsorship?", "will Varad require H-1B sponsorship"]
  answer: "Yes, eventually. I have three years of STEM OPT and would need an H-1B after that."
  same: ["would we have to sponsor you", "sponsorship needed?", "Hi, recruiter here. Will you now or in the future require an employment visa?", "does he need a work visa sponsored"]
  other: ["can you work indefinitely without sponsorship?", "can I sponsor you on GitHub", "have you ever worked at Visa", "do you need a visa for Canada"]
- taught: ["are you willing to relocate?"]
  answer: "Yes, anywhere in the US, with a soft spot for Seattle and the Bay Area."
  same: ["would you move for a job", "open to relocation?", "The role is in Boston. Would Varad consider moving here?", "can he relocte to texas"]
  other: ["would you relocate to Germany?", "are you willing to travel for work", "do you need a relocation allowance", "do you have to stay in Arizona?"]
- taught: ["are you open to remote work?", "remote or onsite", "would you do hybrid"]
  answer: "Hybrid is my favourite, but fully remote and on-site both work for me."
  same: ["is wfh ok for you", "do you prefer office or home", "Our team is fully distributed. Would that suit Varad?", "3 days a week in the office alright?"]
  other: ["have you built hybrid mobile apps", "was your Zhiffy job remote", "are you open to night shifts?", "how do I add a git remote"]
- taught: ["what are your salary expectations?", "expected compensation"]
  answer: "Around $120k to $140k base, depending on location and the rest of the package."
  same: ["how much do you want to earn", "desired salary range", "What pay is Varad looking for in a full-time role?", "expected ctc?"]
  other: ["what was your salary at Meditab", "what are your expectations of a manager", "what's your hourly freelance rate", "what kind of position are you looking for"]
- taught: ["when can you start?", "what's your notice period", "earliest start date"]
  answer: "Two weeks after a signed offer."
  same: ["how soon could he join", "availability to start", "If we hired you, how quickly could you be on board?", "can you join immediatly"]
  other: ["when did you start at Zhiffy", "when did you start coding", "what time do you start your day", "how do I start the quiz app"]
- taught: ["do you take freelance projects?"]
  answer: "No, my student visa doesn't allow paid side work."
  same: ["can i hire you for a small gig", "available for freelancing?", "I need a Flask site for my shop. Could I pay you to build it on the side?", "does varad freelance"]
  other: ["what projects have you done", "did you freelance back in India", "can you recommend a freelancer", "do you take notes in Notion"]
- taught: ["how do I schedule an interview?", "can we set up a call"]
  answer: "Pick any slot at calendly.com/varad-b. Weekday afternoons are best."
  same: ["i'd like to book a phone screen", "do you have a calendly", "We liked your profile. How do we get 30 minutes on your calendar?", "arrange a meeting with Varad"]
  other: ["how do I prepare for a coding interview", "what's your phone number", "how do I schedule a cron job", "how do I set up the blog app"]
- taught: ["do you know React?", "any React experience"]
  answer: "Some. I've built two small dashboards with it, but I'm much stronger on the backend."
  same: ["can he code in reactjs", "react skills?", "Our frontend is React. Have you worked with it?", "how good are you at react.js"]
  other: ["do you know Angular?", "how do you react to criticism", "do you know Django?", "have you shipped a React Native app"]
- taught: ["have you used Kubernetes?"]
  answer: "Yes, I ran a small EKS cluster for a course project, though never in production."
  same: ["k8s experience?", "do you know kubernets", "Has Varad done any container orchestration?", "ever deployed anything on a kubernetes cluster"]
  other: ["have you used Terraform?", "have you run Kubernetes in production?", "have you used Heroku", "what is Kubernetes"]
- taught: ["can I use your portfolio as a template?", "can I fork this site", "is it ok to copy your website design"]
  answer: "Go ahead, it's MIT licensed. Just swap out my details, and a link back is appreciated."
  same: ["may i reuse this theme for my own page", "can i clone ur portfolio", "Love this layout! Would you mind if I based my site on it?", "is this website's code free to use"]
  other: ["can I use your photo in an article", "where did you get this template", "do I have to pay to use your template?", "what projects are in your portfolio"]
- taught: ["what is this site built with?", "tech stack of this portfolio"]
  answer: "Plain HTML, Materialize CSS and a little jQuery, hosted on GitHub Pages."
  same: ["what did you use to make this website", "which css framework is this page using", "Nice site. What's under the hood?", "where is this portfolio hosted"]
  other: ["what is the blog app built with?", "how long did this site take to build", "tech stack of the Twitter sentiment analyzer", "what font is this site using"]
- taught: ["can you provide references?"]
  answer: "Yes, a former manager and a professor. I share their details after a first interview."
  same: ["do you have referees we can contact", "references available?", "Is there a previous boss who could vouch for your work?", "can we do a refrence check"]
  other: ["can you refer me to Meditab", "can you write me a reference letter", "which papers did you reference for the image generator", "can you provide transcripts?"]
- taught: ["do you have any certifications?", "are you AWS certified"]
  answer: "I hold the AWS Solutions Architect Associate, passed in March 2022. That's the only one so far."
  same: ["what certs do you have", "any cloud certificates", "Has Varad passed any professional certification exams?", "aws certifcation?"]
  other: ["have you used AWS", "how did you study for the AWS exam", "your SSL certificate has expired", "do you have any patents?"]
- taught: ["have you published any papers?", "research publications"]
  answer: "No, nothing published yet. I'm working on a workshop submission."
  same: ["any peer reviewed work", "has he authored a journal article", "Do you have any academic papers out that I could read?", "got any publications"]
  other: ["have you published any apps?", "what's your favourite ML paper", "can you proofread my paper", "have you published any PyPI packages"]
- taught: ["what languages do you speak?"]
  answer: "English, Hindi and Gujarati, all fluently."
  same: ["do you speak hindi", "spoken languages", "Is Varad fluent in anything besides English?", "are you multilingual"]
  other: ["what programming languages do you know?", "do you speak at conferences", "what language is the quiz app written in", "have you worked with language models"]
- taught: ["what are your hobbies?", "what do you do outside work", "interests besides coding"]
  answer: "Cricket, chess and hiking the trails around Phoenix."
  same: ["what do you do for fun", "how does he spend his free time", "What does a weekend away from the keyboard look like for you?", "any hobbys"]
  other: ["what did you do at work at Meditab", "what are your research interests", "what are your weaknesses?", "will you work outside normal hours"]
- taught: ["why did you leave Zhiffy?", "why were you only at Zhiffy for 5 months"]
  answer: "I left to start my master's at ASU in January 2021. They knew the plan when they hired me."
  same: ["reason for leaving zhiffy", "what made you quit Zhiffy", "Your Zhiffy stint looks short. What happened?", "were you let go from zhiffy"]
  other: ["why did you leave Mtag?", "what did you do at Zhiffy", "why did you join Zhiffy?", "how big was the team at Zhiffy"]
- taught: ["what did you do between Meditab and Zhiffy?", "explain the gap in your resume in 2019-2020"]
  answer: "I took that time to prepare for the GRE, apply to grad schools and teach myself deep learning."
  same: ["why the career break after meditab", "employment gap?", "I see nothing from August 2019 to July 2020. What were you up to?", "why wasnt he working in early 2020"]
  other: ["what did you do at Meditab", "which did you like more, Meditab or Zhiffy?", "what are your skill gaps", "can I get your resume in Word format"]
- taught: ["do you mentor students?"]
  answer: "Yes, one or two at a time, free of charge. Message me on LinkedIn with what you're working on."
  same: ["can you be my mentor", "do you offer mentorship", "I'm a second year CS undergrad, could you guide me now and then?", "would u coach a beginner dev"]
  other: ["who was your mentor", "are you a student?", "do you charge for mentoring?", "does your head counting system recognise students"]
- taught: ["the music player demo is down", "music app link doesn't work", "why can't I open the music player"]
  answer: "Heroku ended its free tier, so that demo is offline. You can still run it locally from the README on GitHub."
  same: ["music streaming app gives an application error", "broken link on the music project", "I clicked the live version of your music player and nothing loads", "is the music player site dead"]
  other: ["what is the music player built with", "your LinkedIn link doesn't work", "can the music player make playlists", "why can't I open your resume"]
- taught: ["what dataset did you use for visual question answering?"]
  answer: "VQA v2, which is built on the MS COCO images."
  same: ["vqa training data?", "what was the visual QA model trained on", "Where did the images and questions for your VQA project come from?", "which datset for the vqa project"]
  other: ["what dataset did you use for the video summarizer?", "what is visual question answering", "how accurate is the VQA model", "what GPU did you train the VQA model on"]
- taught: ["how accurate is the head counting system?", "head counter accuracy"]
  answer: "About 92% in a classroom of 60. It mostly misses people in the back row."
  same: ["how well does the attendance counter work", "error rate of the head count project", "Does the classroom counting system get the number right most of the time?", "is the headcount thing reliable"]
  other: ["how accurate is the sentiment analyzer?", "what does the head counting system do", "how fast is the head counting system", "what was the headcount at Meditab"]
- taught: ["do you contribute to open source?", "any OSS contributions"]
  answer: "Yes, a handful of merged fixes in Flask-Admin and the scikit-learn docs."
  same: ["have you had PRs merged in public projects", "open source work?", "Has Varad given back to any community-run libraries?", "are you an opensource contributer"]
  other: ["can I contribute to your quiz app", "is the video summarizer open source?", "what's your GitHub", "what did you contribute at Mtag"]
- taught: ["do you do LeetCode?"]
  answer: "Yes, about 450 problems solved so far, under the handle varadb."
  same: ["are you on leetcode", "got a leet code profile?", "Do you practise algorithm problems on sites like LeetCode?", "does he grind LC"]
  other: ["do you do Kaggle?", "can you solve this LeetCode problem for me", "is LeetCode premium worth it", "do you do code reviews"]
- taught: ["will you do a take-home assignment?", "are you ok with a coding test", "would you complete a technical assessment"]
  answer: "Happy to, as long as it takes under four hours."
  same: ["can we send you a hackerrank challenge", "take home ok?", "Our hiring process includes a short programming exercise. Are you up for that?", "is he willing to do a coding asessment"]
  other: ["will you do my homework assignment?", "do you write unit tests", "are you ok with a drug test", "what's your take-home pay"]
- taught: ["what time zone are you in?"]
  answer: "Arizona time, UTC-7 all year round."
  same: ["timezone?", "are you on pacific or mountain time", "I'm in London, what's your offset from GMT?", "whats his time zone"]
  other: ["how do you handle time zones in Django", "what university are you in?", "are you full time or part time", "which AWS availability zone did you use"]
- taught: ["have you led a team?", "any leadership experience"]
  answer: "Yes, I led three interns at Meditab and a team of five on my capstone."
  same: ["have you managed people", "has he been a team lead", "Have you ever been in charge of other developers?", "any experiance supervising others"]
  other: ["have you used Microsoft Teams?", "who led your team at Zhiffy", "any sales experience", "what team size do you prefer"]
- taught: ["why did you choose ASU?", "what made you pick Arizona State"]
  answer: "Its distributed systems courses, plus a scholarship that made it affordable."
  same: ["why asu", "reason for going to arizona state", "Of all the grad schools, how come you went with the one in Tempe?", "why did he select ASU for masters"]
  other: ["why did you choose Ahmedabad University?", "what was your GPA at ASU", "what made you pick Django", "how much is tuition at ASU"]
- taught: ["do you have a security clearance?"]
  answer: "No, and I'm not eligible for one, since I'm not a US citizen."
  same: ["does he hold a secret clearance", "TS/SCI?", "This defense role needs an active clearance. Do you have one?", "are you cleared for classified work"]
  other: ["do you have security experience?", "do you have a driver's license?", "would you agree to a background check", "do you have a degree?"]
- taught: ["what editor do you use?", "which IDE do you prefer"]
  answer: "VS Code with Vim keybindings."
  same: ["vscode or pycharm", "fav code editor", "What program do you write your code in day to day?", "wich ide does varad use"]
  other: ["what laptop do you use?", "which video editor do you use", "does the blog app have a rich text editor", "what databases do you use"]
