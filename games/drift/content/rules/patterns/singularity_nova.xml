<?xml version="1.0"?>
<!-- Four rings in orbit, and a spiral that is never held. -->
<bulletml type="vertical">
  <action label="top1">
    <fire>
      <direction type="absolute">360 * $rand</direction>
      <speed>1.4</speed>
      <bullet label="petal"/>
    </fire>
    <repeat>
      <times>15</times>
      <action>
        <fire>
          <direction type="sequence">22.5</direction>
          <speed>1.4</speed>
          <bullet label="petal"/>
        </fire>
      </action>
    </repeat>
    <wait>24</wait>
    <fire>
      <direction type="absolute">360 * $rand</direction>
      <speed>1.8</speed>
      <bullet label="petal"/>
    </fire>
    <repeat>
      <times>21</times>
      <action>
        <fire>
          <direction type="sequence">16.364</direction>
          <speed>1.8</speed>
          <bullet label="petal"/>
        </fire>
      </action>
    </repeat>
    <wait>24</wait>
    <fire>
      <direction type="absolute">360 * $rand</direction>
      <speed>2.2</speed>
      <bullet label="petal"/>
    </fire>
    <repeat>
      <times>27</times>
      <action>
        <fire>
          <direction type="sequence">12.857</direction>
          <speed>2.2</speed>
          <bullet label="petal"/>
        </fire>
      </action>
    </repeat>
    <wait>24</wait>
    <fire>
      <direction type="absolute">360 * $rand</direction>
      <speed>2.6</speed>
      <bullet label="petal"/>
    </fire>
    <repeat>
      <times>33</times>
      <action>
        <fire>
          <direction type="sequence">10.588</direction>
          <speed>2.6</speed>
          <bullet label="petal"/>
        </fire>
      </action>
    </repeat>
    <wait>24</wait>
    <wait>30</wait>
  </action>
  <action label="top2">
    <fire><direction type="absolute">0</direction><speed>1.5</speed><bullet label="orb"/></fire>
    <repeat>
      <times>14</times>
      <action>
        <wait>9</wait>
        <fire>
          <direction type="sequence">-131</direction>
          <speed>1.2 + 0.7 * $rank</speed>
          <bullet label="orb"/>
        </fire>
        <repeat>
          <times>2</times>
          <action>
            <fire>
              <direction type="sequence">120</direction>
              <speed>1.2 + 0.7 * $rank</speed>
              <bullet label="orb"/>
            </fire>
          </action>
        </repeat>
      </action>
    </repeat>
  </action>
</bulletml>
