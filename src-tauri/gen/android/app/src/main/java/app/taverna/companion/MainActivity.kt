package app.taverna.companion

import android.Manifest
import android.content.Intent
import android.content.pm.PackageManager
import android.graphics.Color
import android.net.wifi.WifiManager
import android.os.Build
import android.os.Bundle
import android.view.View
import android.webkit.JavascriptInterface
import android.webkit.WebView
import androidx.activity.OnBackPressedCallback
import androidx.activity.SystemBarStyle
import androidx.activity.enableEdgeToEdge
import androidx.core.view.ViewCompat
import androidx.core.view.WindowInsetsCompat

private const val LOCAL_NETWORK = "android.permission.ACCESS_LOCAL_NETWORK"
private const val ANDROID_17 = 37
private const val OUR_REQUEST = 17

class MainActivity : TauriActivity() {
  private var page: WebView? = null
  private var isAsking = false

  // These preferences record which permission requests the player has answered on this device.
  private val asked by lazy { getSharedPreferences("asked", MODE_PRIVATE) }

  // Without this lock, Wi-Fi drops the multicast queries by which a laptop finds a table.
  private val multicast by lazy {
    applicationContext.getSystemService(WifiManager::class.java)?.createMulticastLock("taverna")?.apply {
      setReferenceCounted(false)
    }
  }

  inner class LocalNetwork {
    /** The page calls this on each screen that connects to other devices. */
    @JavascriptInterface
    fun want() = runOnUiThread {
      multicast?.acquire()
      if (Build.VERSION.SDK_INT >= ANDROID_17) askOnce(LOCAL_NETWORK)
    }

    @JavascriptInterface
    fun isRefused() = Build.VERSION.SDK_INT >= ANDROID_17 && asked.contains(LOCAL_NETWORK) && !has(LOCAL_NETWORK)

    /** The page calls this while a table is open or a seat is taken, with the text of the notification. */
    @JavascriptInterface
    fun stay(title: String, text: String) = runOnUiThread {
      if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.TIRAMISU) askOnce(Manifest.permission.POST_NOTIFICATIONS)
      // An app in the background may not start a service. The page calls again when the app is in the foreground.
      runCatching { startService(service().putExtra(Intent.EXTRA_TITLE, title).putExtra(Intent.EXTRA_TEXT, text)) }
    }

    @JavascriptInterface
    fun leave() = runOnUiThread { stopService(service()) }
  }

  private fun service() = Intent(this, TableService::class.java)

  private fun has(permission: String) = checkSelfPermission(permission) == PackageManager.PERMISSION_GRANTED

  // The system's dialog itself pauses and resumes the app, so asking on each resume would never end. While the dialog
  // is open, another request would be cancelled without being shown.
  private fun askOnce(permission: String) {
    if (has(permission) || asked.contains(permission) || isAsking) return
    isAsking = true
    requestPermissions(arrayOf(permission), OUR_REQUEST)
  }

  override fun onRequestPermissionsResult(requestCode: Int, permissions: Array<String>, grantResults: IntArray) {
    super.onRequestPermissionsResult(requestCode, permissions, grantResults)
    if (requestCode != OUR_REQUEST) return
    isAsking = false
    permissions.forEach { asked.edit().putBoolean(it, true).apply() }
    page?.evaluateJavascript("document.dispatchEvent(new Event('visibilitychange'))", null)
  }

  /** The page calls this whenever its colours change. `ground` is the background, as "red green blue". */
  inner class Bars {
    @JavascriptInterface
    fun paint(ground: String, isLight: Boolean) = runOnUiThread {
      val channels = ground.trim().split(" ").mapNotNull { it.toIntOrNull() }
      if (channels.size == 3) window.decorView.setBackgroundColor(Color.rgb(channels[0], channels[1], channels[2]))
      val style = SystemBarStyle.auto(Color.TRANSPARENT, Color.TRANSPARENT) { !isLight }
      enableEdgeToEdge(style, style)
    }
  }

  override fun onStop() {
    multicast?.release()
    super.onStop()
  }

  override fun onCreate(savedInstanceState: Bundle?) {
    enableEdgeToEdge()
    super.onCreate(savedInstanceState)
    // CSS gets these insets only from WebView 144 on. They are consumed here, so that CSS does not pad for them again.
    ViewCompat.setOnApplyWindowInsetsListener(findViewById<View>(android.R.id.content)) { view, insets ->
      val covering =
        WindowInsetsCompat.Type.systemBars() or WindowInsetsCompat.Type.displayCutout() or WindowInsetsCompat.Type.ime()
      val edges = insets.getInsets(covering)
      view.setPadding(edges.left, edges.top, edges.right, edges.bottom)
      WindowInsetsCompat.CONSUMED
    }
  }

  // Back is passed to the page directly, since a WebView skips history entries that were made without a tap.
  override fun onWebViewCreate(webView: WebView) {
    super.onWebViewCreate(webView)
    page = webView
    webView.addJavascriptInterface(LocalNetwork(), "tavernaLocalNetwork")
    webView.addJavascriptInterface(Bars(), "tavernaBars")
    onBackPressedDispatcher.addCallback(this, object : OnBackPressedCallback(true) {
      override fun handleOnBackPressed() {
        webView.evaluateJavascript("window.tavernaBack?.()") { handled -> if (handled != "true") moveTaskToBack(true) }
      }
    })
  }
}
