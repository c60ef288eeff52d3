<?xml version="1.0" encoding="utf-8"?>
<!-- SPDX-License-Identifier: MIT -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="app.seabattle">
  <!-- From target 36, Android no longer calls onBackPressed, on which the shell relies. -->
  <uses-sdk android:minSdkVersion="26" android:targetSdkVersion="35" />
  <uses-permission android:name="android.permission.INTERNET" />

  <!-- A server at home speaks plain HTTP. A backup would carry the secrets of online seats off the phone. -->
  <application
      android:allowBackup="false"
      android:appCategory="game"
      android:icon="@mipmap/launcher"
      android:label="@string/name"
      android:theme="@style/Sea"
      android:usesCleartextTraffic="true">
    <!-- Left alone, a WebView reports usage and addresses to its maker. -->
    <meta-data android:name="android.webkit.WebView.MetricsOptOut" android:value="true" />
    <meta-data android:name="android.webkit.WebView.EnableSafeBrowsing" android:value="false" />

    <!-- The page lays itself out again, so none of these changes need restart it. -->
    <activity
        android:name=".GameActivity"
        android:configChanges="orientation|screenSize|smallestScreenSize|screenLayout|keyboard|keyboardHidden|navigation|uiMode|density|fontScale|locale|layoutDirection|colorMode|touchscreen"
        android:exported="true"
        android:launchMode="singleTask"
        android:windowSoftInputMode="adjustResize">
      <intent-filter>
        <action android:name="android.intent.action.MAIN" />
        <category android:name="android.intent.category.LAUNCHER" />
      </intent-filter>
    </activity>
  </application>
</manifest>
