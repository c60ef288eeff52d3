# SPDX-License-Identifier: MIT

puzzle-rules = У морі сховано флот. Кожне число показує, скільки палуб у його рядку чи стовпці. Кораблі прямі й не торкаються навіть кутами.
puzzle-first = Перша головоломка
puzzle-of-date = Головоломка дня { $date }
puzzle-new = Нова головоломка
puzzle-size = Розмір
puzzle-difficulty = Складність
puzzle-grade-easy = Легка
puzzle-grade-medium = Середня
puzzle-grade-hard = Складна
puzzle-about-easy = Рахуйте палуби й оточуйте кораблі водою.
puzzle-about-medium = Міркуйте, де вміститься решта кораблів.
puzzle-about-hard = Зробіть припущення й пошукайте суперечність.
puzzle-score = Пройдено: { $count }.
puzzle-best = Рекорд: { $time }.
puzzle-solved-in = пройдено за { $time }
puzzle-marked = позначок: { $count }
puzzle-open = Відкрити надіслану
puzzle-making = Ховаємо флот…
puzzles-unsaved = Не вдається зберегти головоломку, але можете грати далі. { $cause }
puzzle-changed-elsewhere = Цю головоломку продовжили в іншому вікні. Ось якою вона є зараз.

puzzle-link-foreign = У цьому посиланні немає головоломки.
puzzle-link-newer = Це посилання з новішої версії. Оновіть «Морський бій», щоб його відкрити.
puzzle-link-damaged = Посилання обірване або пошкоджене. Попросіть надіслати його ще раз.
puzzle-no-solution = Ця головоломка не має розв’язку, тож зіграти не вийде.
puzzle-many-solutions = Ця головоломка має кілька розв’язків, тож зіграти не вийде.
puzzle-too-hard = Не вдалося швидко перевірити, чи має ця головоломка лише один розв’язок, тож зіграти не вийде.
puzzle-out-of-reach = Таку головоломку скласти не вдалося. Виберіть інший розмір або складність.
puzzle-file-line = Рядок { $line }: { $cause }
puzzle-file-too-large = файл більший за 1 МБ.
puzzle-file-not-utf8 = це не текст UTF-8.
puzzle-file-no-rules = головоломка починається з правил, наприклад: rules russian size=6 fleet=3,2,1
puzzle-file-not-apart = кораблі в головоломці стоять нарізно. Додайте до правил contact=apart.
puzzle-file-one-line = у головоломці має бути рівно один рядок, що починається з «{ $word }».
puzzle-file-counts = чисел має бути { $expected }, а не { $found }.
puzzle-file-not-a-count = число № { $place } має бути цілим, від 0 до { $most }.
puzzle-file-other-alphabet = літера з іншої абетки, ніж у першій клітинці.
puzzle-file-off-the-sea = клітинка поза морем.
# The reader of puzzle files knows no Ukrainian words, so these stay English.
puzzle-file-not-a-given = потрібні клітинка і слово water, boat, top, bottom, left, right або middle.
puzzle-file-given-twice = для цієї клітинки вже задано інше.

puzzle-goal = Знайдіть флот. Натисніть на клітинку раз — буде вода, двічі — корабель.
puzzle-full-but-wrong = Усі клітинки позначено, але десь є помилка. Перевірка покаже, де саме.
puzzle-all-right = Поки що без помилок.
puzzle-solved = Готово!
puzzle-your-time = Ваш час — { $time }.
puzzle-hints-taken = { $count ->
    [0] Без жодної підказки.
    [one] Ви взяли { $count } підказку.
    [few] Ви взяли { $count } підказки.
   *[many] Ви взяли { $count } підказок.
}
puzzle-hint = Підказка
puzzle-take-step = Позначити
puzzle-share = Поділитися головоломкою
puzzle-share-code = Друг може вставити це в розділі «Головоломки»: у браузері, застосунку чи терміналі.
puzzle-lesson-goal = Знайдіть флот!
puzzle-lesson-count = Натисніть на число, щоб заповнити лінію.
puzzle-lesson-ship = Натисніть на клітинку двічі.
puzzle-lesson-water = Натисніть по разу на кожну клітинку.
puzzle-lesson-again = Натисніть на неї ще раз.

# A line always follows «у», so it is in the locative.
puzzle-in-row = рядку { $first }–{ $last }
puzzle-in-column = стовпці { $first }–{ $last }
puzzle-count = { $count } у { $line }
puzzle-count-met = набрано
puzzle-count-broken = не сходиться
puzzle-cell-given = задано
puzzle-cell-supposed = припущення
puzzle-cell-wrong = помилка
puzzle-cell-target = наступний крок
puzzle-part-boat = катер
puzzle-part-top = верхній кінець
puzzle-part-bottom = нижній кінець
puzzle-part-left = лівий кінець
puzzle-part-right = правий кінець
puzzle-part-middle = середина корабля

puzzle-hint-mistakes = { $count ->
    [1] Позначка на { $cell } хибна.
   *[other] Хибних позначок: { $count }, перша — на { $cell }.
}
puzzle-hint-gift = Простого ходу тут немає, тож ось вам подарунок: на { $cell } стоїть корабель.
puzzle-hint-line-full = { $count ->
    [0] Число 0 означає, що кораблів у { $line } немає: там сама вода.
   *[other] У { $line } вже є всі палуби ({ $count }), тож решта — вода.
}
puzzle-hint-line-needed = Щоб набрати { $count } у { $line }, усі вільні клітинки мають стати палубами.
puzzle-hint-corners = Кораблі не торкаються, тож навскіс від палуби, як-от на { $cell }, — вода.
puzzle-hint-round = Кораблі не торкаються, тож довкола корабля на { $cell } — вода.
puzzle-hint-end = { $cell } — кінець корабля, тож далі він іде на { $next }.
puzzle-hint-middle = { $cell } — середина корабля, а місце для нього є лише в одному напрямку.
puzzle-hint-grow = Корабель на { $run } має бути довшим: кожен із решти, що там уміщається, займе й { $next }.
puzzle-hint-stop = Корабель на { $run } далі не йде: жоден із решти, що там уміщається, не сягає { $next }.
puzzle-hint-only-places = { $count ->
    [1] Найдовший із решти кораблів ({ $length }) має лише одне місце — через { $cell }.
   *[other] Кораблів завдовжки { $length } лишилося { $count }, і місць для них стільки ж. Одне з них — через { $cell }.
}
puzzle-hint-shared = Хоч би де стояв найдовший із решти кораблів ({ $length }), він займе { $cell }.
puzzle-hint-suppose-ship = Нехай на { $cell } корабель. Звідси бліді позначки, і тоді { $clash }. Отже, там вода.
puzzle-hint-suppose-water = Нехай на { $cell } вода. Звідси бліді позначки, і тоді { $clash }. Отже, там корабель.
puzzle-clash-over = палуб у { $line } забагато
puzzle-clash-short = місця у { $line } замало
puzzle-clash-touching = кораблі торкаються на { $cell }
puzzle-clash-misshapen = кораблю на { $cell } бракує місця
puzzle-clash-no-ship = для { $run } не лишається корабля
puzzle-clash-no-room = кораблю завдовжки { $length } немає місця

term-puzzle-open-about = Вставте посилання чи код головоломки або вкажіть файл із нею.
term-puzzle-keys-about = Стрілками можна дійти й до чисел: там пробіл заповнює решту лінії. Протягніть мишею, щоб намалювати воду; права кнопка ставить корабель.
term-key-water = вода
term-key-ship = палуба
term-key-redo = знову
term-key-check = звірити
term-key-timer = таймер
term-key-share = поділитися
term-key-new-puzzle = нова

web-puzzle-sea = Головоломка
web-puzzle-fleet = Які кораблі шукати
web-puzzle-ship-found = { cells }, знайдено
web-puzzle-ship-hidden = { cells }, ще не знайдено
web-puzzle-redo = Знову
web-puzzle-check = Перевірка
web-puzzle-more = Ще
web-puzzle-timer = Показувати час
web-puzzle-how = Проведіть по клітинках, щоб намалювати воду. Торкніться числа, щоб заповнити решту лінії.
web-puzzle-keys = Клавіші: стрілки, пробіл, W — вода, S — корабель, U — вернути хід, R — зробити знову, C — перевірка, H — підказка.
web-puzzle-link = Посилання на головоломку
web-puzzle-go = Відкрити
web-paper = На папері
web-paper-print = Друкувати
web-paper-what = Що надрукувати
web-paper-duel = Поля для дуелі
web-paper-others = Інші
web-paper-answers = Розв’язки
web-paper-preview = Сторінки для друку
web-paper-about-puzzles = На одній сторінці головоломки, на другій — розв’язки.
web-paper-about-duel = Одна сторінка на двох: розріжте її по пунктиру.
