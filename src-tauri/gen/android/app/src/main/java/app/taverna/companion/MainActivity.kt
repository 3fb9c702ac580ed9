package app.taverna.companion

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

class MainActivity : TauriActivity() {
  // Without it, Wi-Fi drops the questions by which a laptop finds a table.
  private val multicast by lazy {
    applicationContext.getSystemService(WifiManager::class.java)?.createMulticastLock("taverna")?.apply {
      setReferenceCounted(false)
    }
  }

  /** The page calls this on each screen that plays between devices. */
  inner class LocalNetwork {
    @JavascriptInterface
    fun want() = runOnUiThread {
      multicast?.acquire()
      if (Build.VERSION.SDK_INT >= ANDROID_17 && checkSelfPermission(LOCAL_NETWORK) != PackageManager.PERMISSION_GRANTED) {
        requestPermissions(arrayOf(LOCAL_NETWORK), 0)
      }
    }
  }

  /** The page calls this whenever its colours change. `ground` is three channels, with spaces between. */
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
    // CSS learns of these insets only from WebView 144. They are consumed here, so that it does not pad for them again.
    ViewCompat.setOnApplyWindowInsetsListener(findViewById<View>(android.R.id.content)) { view, insets ->
      val covering =
        WindowInsetsCompat.Type.systemBars() or WindowInsetsCompat.Type.displayCutout() or WindowInsetsCompat.Type.ime()
      val edges = insets.getInsets(covering)
      view.setPadding(edges.left, edges.top, edges.right, edges.bottom)
      WindowInsetsCompat.CONSUMED
    }
  }

  // The page is asked directly, since a WebView skips history entries that were made without a tap.
  override fun onWebViewCreate(webView: WebView) {
    super.onWebViewCreate(webView)
    webView.addJavascriptInterface(LocalNetwork(), "tavernaLocalNetwork")
    webView.addJavascriptInterface(Bars(), "tavernaBars")
    onBackPressedDispatcher.addCallback(this, object : OnBackPressedCallback(true) {
      override fun handleOnBackPressed() {
        webView.evaluateJavascript("window.tavernaBack?.()") { handled -> if (handled != "true") moveTaskToBack(true) }
      }
    })
  }
}
