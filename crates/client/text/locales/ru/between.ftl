# SPDX-License-Identifier: MIT

## The daily sea

daily-sea = Море дня
daily-title = Море дня, { $date }
day-of-month = { $month ->
    [1] { $day } января
    [2] { $day } февраля
    [3] { $day } марта
    [4] { $day } апреля
    [5] { $day } мая
    [6] { $day } июня
    [7] { $day } июля
    [8] { $day } августа
    [9] { $day } сентября
    [10] { $day } октября
    [11] { $day } ноября
   *[12] { $day } декабря
}
month-title = { $month ->
    [1] Январь { $year }
    [2] Февраль { $year }
    [3] Март { $year }
    [4] Апрель { $year }
    [5] Май { $year }
    [6] Июнь { $year }
    [7] Июль { $year }
    [8] Август { $year }
    [9] Сентябрь { $year }
    [10] Октябрь { $year }
    [11] Ноябрь { $year }
   *[12] Декабрь { $year }
}
weekdays = Пн Вт Ср Чт Пт Сб Вс
daily-about = В один день у всех один и тот же флот и одна попытка. Получится быстрее, чем у Адмирала?
daily-shots = { $count ->
    [one] { $count } выстрел
    [few] { $count } выстрела
   *[many] { $count } выстрелов
}
daily-against-par = { daily-shots }, норма { $par } ({ $difference })
daily-given-up = Не доиграно: { daily-shots }
daily-late = Сыграно в другой день, поэтому в серию не идёт.
daily-streak = { $count ->
    [one] Серия: { $count } день
    [few] Серия: { $count } дня
   *[many] Серия: { $count } дней
}
daily-played = Море этого дня уже сыграно. { $score }.
delete-question-daily = Удалить «{ $name }»? Сыграть этот день заново будет нельзя.
daily-share = Морской бой, море дня { $date }
daily-tell = Расскажите друзьям: этот текст не выдаёт ни одной клетки.
progress-attack = пока { daily-shots }
logbook-unsaved = Серии и звёзды не сохраняются. { $cause }

## The voyage

voyage = Плавание
island-title = Остров { $number }: { $idea }
island-not-reached = Сначала пройдите острова перед ним.
island-won = Флот потоплен за { daily-shots }.
island-more-stars = Ещё одна звезда — за { daily-shots } или меньше.
island-easier = В следующий раз будет чуть легче.
island-reward = Обновка для ваших кораблей: { $reward }!
next-island = Дальше
voyage-done = Капитан побеждён. Плавание окончено!
out-of-shots = Снаряды кончились. Хорошая попытка, капитан!
shots-left = { $count ->
    [one] Остался { $count } выстрел
    [few] Осталось { $count } выстрела
   *[many] Осталось { $count } выстрелов
}
star-count = { $count ->
    [one] { $count } звезда
    [few] { $count } звезды
   *[many] { $count } звёзд
}
shipyard = Флаги и краска
reward-locked = { $reward }: нужно { star-count }
idea-aim = Первый выстрел
idea-aim-about = Выберите клетку и стреляйте
idea-follow = По следу
idea-follow-about = Попадание! Стреляйте рядом
idea-line = Вдоль линии
idea-line-about = Корабли прямые: стреляйте дальше по линии
idea-ring = Кольцо
idea-ring-about = Рядом с потопленным кораблей нет
idea-hide = Прятки
idea-hide-about = Юнга тоже стреляет. Найдите его корабли раньше!
idea-scouts = Разведка
idea-scouts-about = Там разведчики видели только воду
idea-gaps = Тесные места
idea-gaps-about = Не стреляйте туда, где кораблю тесно
idea-middle = Открытая вода
idea-middle-about = Длинным кораблям просторнее в середине
idea-sonar = Сонар
idea-sonar-about = Сонар слушает сразу девять клеток
idea-again = Ещё выстрел
idea-again-about = За попадание дают ещё выстрел
idea-bomb = Бомба
idea-bomb-about = Бомба бьёт сразу по пяти клеткам
idea-chequer = Шахматная доска
idea-chequer-about = Хватит выстрелов через клетку
idea-torpedo = Торпеда
idea-torpedo-about = Торпеда идёт через всё море
idea-boats = Катера
idea-boats-about = Сначала топите большие: катерам станет тесно
idea-touching = Борт о борт
idea-touching-about = Здесь корабли стоят вплотную. Стреляйте рядом с попаданием
idea-salvo = Залп
idea-salvo-about = Отметьте три клетки и стреляйте
idea-echo = Эхо
idea-echo-about = Слушайте и ищите там, где отозвался корабль
idea-arsenal = Весь арсенал
idea-arsenal-about = Пустите в ход всё оружие
idea-room = Простор
idea-room-about = Стреляйте туда, где кораблям просторнее
idea-everything = Капитан
idea-everything-about = Вспомните всё, чему вас учили
reward-paint-green = зелёная краска
reward-paint-pink = розовая краска
reward-paint-orange = оранжевая краска
reward-paint-purple = фиолетовая краска
reward-paint-cyan = бирюзовая краска
reward-paint-gold = золотая краска
reward-flag-pennant = вымпел
reward-flag-stripes = полосатый флаг
reward-flag-chequers = клетчатый флаг
reward-flag-sun = флаг с солнцем
reward-flag-rainbow = разноцветный флаг
reward-flag-star = флаг со звездой

## Duels by link

by-link = По ссылке
link-about = Дуэль через любой мессенджер, без сервера. Спрячьте флот и отправьте ссылку; друг сыграет и пришлёт ответную.
link-no-seal = В игре по ссылке флот едет в самом сообщении, лишь перемешанный, и печати на нём нет: играйте с тем, кому доверяете.
link-challenge = Вызвать друга
your-friend = ваш друг
link-paste = Ссылка или код от друга
link-site = Сайт игры, для ссылок
link-site-about = Если указать сайт с этой игрой, вы будете отправлять ссылки. Если нет — коды, которые нужно вставить.
link-send-challenge = Отправьте это другу. Бой начнётся, когда придёт ответная ссылка.
link-send-reply = Флот потоплен за { daily-shots }. Отправьте это в ответ: теперь играет { $name }, а последняя ссылка покажет, кто победил.
link-send-surrender = Атака прервана. Отправьте это в ответ, и { $name } сыграет против ваших выстрелов.
link-send-finale = Отправьте это, и { $name } увидит всю партию. В ссылке на реванш она тоже будет.
link-says-challenge = Вызываю вас на морской бой!
link-says-reply = Моя атака в морском бою готова. Ваша очередь!
link-says-finale = Посмотрите, чем кончился наш морской бой!
link-says-paste = Вставьте это сообщение в игру, в раздел «{ by-link }».
progress-sent = ждём ссылку от друга
link-no-volleys = Залпами по ссылке играть нельзя. Выберите правила с одиночными выстрелами.
link-missing = В этом тексте нет дуэли. Её код начинается со слова «duel», числа и дефиса.
link-cut = Ссылка оборвалась или изменилась в пути. Скопируйте всё сообщение и вставьте его в раздел «{ by-link }» или попросите прислать снова.
link-newer = Эта ссылка из более новой версии игры. Обновите игру и откройте её снова.
link-unplayable = В этой ссылке партия, которая нарушает свои же правила или требует новой версии игры.
link-own = Это ваша собственная ссылка: открыть её должен друг. Вот ваша партия.
link-challenged = { $name } вызывает вас на бой! Расставьте флот, атакуйте и отправьте ссылку в ответ.
link-again = Эту ссылку уже открывали. Вот партия, как она есть сейчас.
link-rematch-waits = Вот чем кончилась прошлая партия. Друг уже предлагает реванш: сыграйте ещё!
link-unknown = Эта ссылка завершает партию, сыгранную в другом месте. Вставьте её в раздел «{ by-link }» в том браузере или приложении, где шла игра.
