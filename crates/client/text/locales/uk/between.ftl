# SPDX-License-Identifier: MIT

daily-sea = Море дня
daily-title = Море дня, { $date }
day-of-month = { $month ->
    [1] { $day } січня
    [2] { $day } лютого
    [3] { $day } березня
    [4] { $day } квітня
    [5] { $day } травня
    [6] { $day } червня
    [7] { $day } липня
    [8] { $day } серпня
    [9] { $day } вересня
    [10] { $day } жовтня
    [11] { $day } листопада
   *[12] { $day } грудня
}
month-title = { $month ->
    [1] Січень { $year }
    [2] Лютий { $year }
    [3] Березень { $year }
    [4] Квітень { $year }
    [5] Травень { $year }
    [6] Червень { $year }
    [7] Липень { $year }
    [8] Серпень { $year }
    [9] Вересень { $year }
    [10] Жовтень { $year }
    [11] Листопад { $year }
   *[12] Грудень { $year }
}
weekdays = Пн Вт Ср Чт Пт Сб Нд
daily-about = Щодня новий флот, однаковий для всіх, і лише одна спроба. Зумієте обійти Адмірала?
daily-shots = { $count ->
    [one] { $count } постріл
    [few] { $count } постріли
   *[many] { $count } пострілів
}
daily-against-par = { daily-shots }, норма { $par } ({ $difference })
daily-given-up = Не дограно: { daily-shots }
daily-late = Зіграно іншого дня, тож до серії не зараховано.
daily-streak = { $count ->
    [one] Серія: { $count } день
    [few] Серія: { $count } дні
   *[many] Серія: { $count } днів
}
daily-played = Море цього дня вже зіграно. { $score }.
delete-question-daily = Видалити «{ $name }»? Переграти цей день уже не вийде.
daily-share = Морський бій, море дня { $date }
daily-tell = Розкажіть друзям: цей текст не викаже жодної клітинки.
progress-attack = поки що { daily-shots }
logbook-unsaved = Не вдається зберегти серії та зірки. { $cause }

voyage = Подорож
island-title = Острів { $number }: { $idea }
island-not-reached = Спершу здобудьте попередні острови.
island-won = Перемога за { daily-shots }.
island-more-stars = Ще одна зірка — за { daily-shots } або менше.
island-easier = Наступного разу буде трохи легше.
island-reward = Обновка для ваших кораблів: { $reward }!
next-island = Далі
voyage-done = Ви здолали Капітана. Подорож завершено!
out-of-shots = Снаряди скінчилися. Гарна спроба, капітане!
shots-left = { $count ->
    [one] Лишився { $count } постріл
    [few] Лишилося { $count } постріли
   *[many] Лишилося { $count } пострілів
}
star-count = { $count ->
    [one] { $count } зірка
    [few] { $count } зірки
   *[many] { $count } зірок
}
shipyard = Прапори й фарби
reward-locked = { $reward }: ціна — { star-count }
idea-aim = Перший постріл
idea-aim-about = Виберіть клітинку і стріляйте
idea-follow = По сліду
idea-follow-about = Влучили! Стріляйте поруч
idea-line = Уздовж лінії
idea-line-about = Кораблі прямі: стріляйте далі вздовж лінії
idea-ring = Кільце
idea-ring-about = Біля потопленого кораблів немає
idea-hide = Хованки
idea-hide-about = Юнга теж стріляє. Знайдіть його кораблі раніше!
idea-scouts = Розвідка
idea-scouts-about = Там розвідники бачили тільки воду
idea-gaps = Тісні місця
idea-gaps-about = Оминайте місця, де кораблю затісно
idea-middle = Відкрите море
idea-middle-about = Довгим кораблям найвільніше посередині
idea-sonar = Сонар
idea-sonar-about = Сонар слухає одразу дев’ять клітинок
idea-again = Ще постріл
idea-again-about = Влучили — стріляйте ще раз
idea-bomb = Бомба
idea-bomb-about = Бомба накриває одразу п’ять клітинок
idea-chequer = Шахівниця
idea-chequer-about = Вистачить кожної другої клітинки
idea-torpedo = Торпеда
idea-torpedo-about = Торпеда мчить через усе море
idea-boats = Катери
idea-boats-about = Спершу топіть великі: катерам стане тісно
idea-touching = Борт до борту
idea-touching-about = Тут кораблі стоять впритул. Стріляйте біля кожного влучання
idea-salvo = Залп
idea-salvo-about = Позначте три клітинки і стріляйте
idea-echo = Луна
idea-echo-about = Слухайте й шукайте там, де сонар почув корабель
idea-arsenal = Уся зброя
idea-arsenal-about = Скористайтеся всією своєю зброєю
idea-room = Де сховатися
idea-room-about = Стріляйте туди, де кораблям найвільніше
idea-everything = Капітан
idea-everything-about = Покажіть усе, чого навчилися
reward-paint-green = зелена фарба
reward-paint-pink = рожева фарба
reward-paint-orange = помаранчева фарба
reward-paint-purple = фіолетова фарба
reward-paint-cyan = бірюзова фарба
reward-paint-gold = золота фарба
reward-flag-pennant = вимпел
reward-flag-stripes = смугастий прапор
reward-flag-chequers = картатий прапор
reward-flag-sun = прапор із сонцем
reward-flag-rainbow = барвистий прапор
reward-flag-star = прапор із зіркою

by-link = Гра в чаті
link-about = Дуель через будь-який месенджер, без сервера. Сховайте флот і надішліть посилання; друг зіграє й надішле своє.
link-no-seal = У грі в чаті флоти мандрують у повідомленнях — лише заплутані, а не запечатані. Грайте з тими, кому довіряєте.
link-challenge = Кинути виклик
your-friend = ваш друг
link-paste = Посилання або код від друга
link-site = Сайт гри для посилань
link-site-about = Якщо вказати сайт із цією грою, ви надсилатимете посилання. Якщо ні — коди, які треба вставляти.
link-send-challenge = Надішліть це другові. Бій почнеться, щойно надійде посилання у відповідь.
link-send-reply = Ви потопили флот за { daily-shots }. Надішліть це у відповідь: далі грає { $name }, а останнє посилання покаже, хто переміг.
link-send-surrender = Ви здалися. Надішліть це у відповідь, і { $name } зіграє проти ваших пострілів.
link-send-finale = Надішліть це, і { $name } побачить усю партію. У посиланні на реванш вона теж буде.
link-says-challenge = Викликаю вас на морський бій!
link-says-reply = Мою атаку в морському бою завершено. Ваш хід!
link-says-finale = Погляньте, чим скінчився наш морський бій!
link-says-paste = Вставте це повідомлення у гру, в розділі «{ by-link }».
progress-sent = чекаємо посилання від друга
link-no-volleys = У чаті не можна грати залпами. Виберіть правила, де стріляють по одному разу.
link-missing = У цьому тексті немає дуелі. Її код починається словом «duel», числом і дефісом.
link-cut = Посилання дорогою обірвалося або змінилося. Скопіюйте все повідомлення і вставте в розділі «{ by-link }» або попросіть надіслати ще раз.
link-newer = Це посилання з новішої версії гри. Оновіть гру й відкрийте його знову.
link-unplayable = Партія в цьому посиланні порушує власні правила або потребує новішої версії гри.
link-own = Це ваше власне посилання: його має відкрити друг. Ось ваша партія.
link-challenged = { $name } викликає вас на бій! Розставте флот, атакуйте й надішліть посилання у відповідь.
link-again = Ви вже відкривали це посилання. Ось партія, якою вона є зараз.
link-rematch-waits = Ось чим скінчилася минула партія. Друг уже чекає на реванш: зіграйте ще!
link-unknown = Це посилання завершує партію, зіграну деінде. Вставте його в розділі «{ by-link }» у тому браузері чи застосунку, де ви грали.
