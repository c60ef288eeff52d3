<?xml version="1.0" encoding="utf-8"?>
<!-- SPDX-License-Identifier: MIT -->
<resources>
  <string name="name">Sea Battle</string>
  <string name="not_saved">The file was not saved. Try again.</string>
  <string name="not_opened">The file was not opened. Try again.</string>
  <color name="navy">#0b2a52</color>
  <style name="Sea" parent="@android:style/Theme.Material.NoActionBar">
    <item name="android:windowBackground">@color/navy</item>
    <item name="android:statusBarColor">@color/navy</item>
    <item name="android:navigationBarColor">@color/navy</item>
  </style>
</resources>
