<?xml version="1.0" encoding="utf-8"?>
<!-- SPDX-License-Identifier: MIT -->
<resources>
  <string name="name">Bataille navale</string>
  <string name="not_saved">Le fichier n’a pas été sauvegardé. Réessaie.</string>
  <string name="not_opened">Le fichier n’a pas été ouvert. Réessaie.</string>
</resources>
