# SPDX-License-Identifier: MIT

tournament = Турнір
tournament-numbered = Турнір { $code }
tournament-round = Тур { $round } з { $rounds }
tournament-results = Підсумки
tournament-standings = Таблиця
tournament-players = { $count ->
    [one] У турнірі { $count } гравець.
    [few] У турнірі { $count } гравці.
   *[many] У турнірі { $count } гравців.
}
tournament-too-few = { tournament-players } Щоб почати, потрібно { $fewest }.
tournament-wait = Ви в турнірі як { $name }. Тур { $round } почнеться тут автоматично.
tournament-playing = { $count ->
    [one] Ще триває { $count } партія.
    [few] Ще тривають { $count } партії.
   *[many] Ще триває { $count } партій.
}
tournament-others-playing = { tournament-playing } Ваша наступна почнеться тут сама.
tournament-your-place = Турнір завершено. Ваше місце: { $place } з { $count }.
tournament-over = Турнір завершено.
tournament-place = Місце
tournament-opponents = Успіхи суперників
tournament-margin = Різниця влучань
tournament-ties = Якщо порівну, вище той, чиї суперники мають більше перемог, далі — у кого краща різниця влучань, далі — хто долучився раніше.
tournament-away = поза мережею
tournament-computer = Комп’ютер
tournament-gone = Поза грою
tournament-start = Почати тур { $round }
tournament-end-round = Завершити тур
tournament-end-question = Завершити тур зараз? У кожній партії переможе той, хто має більше влучань.
tournament-finish = Завершити раніше
tournament-finish-question = Завершити турнір із теперішньою таблицею?
tournament-leave = Вийти з турніру
tournament-leave-question = Вийти з турніру і втратити своє місце?
tournament-full = Місць більше немає: гравців у турнірі вже { $most }.
tournament-nobody = Для туру замало гравців.
tournament-not-organiser = Це може зробити лише організатор.
tournament-removed = Цей пристрій більше не бере участі в турнірі.
progress-organising = ви організатор
progress-entered = ви берете участь
progress-over = завершено
delete-question-tournament = Забути «{ $name }»? З цього пристрою туди вже не повернутися.
